#!/usr/bin/env bash
# The element's main path in WebKit, the engine of Safari.
set -euo pipefail
source .ci/lib.sh
apt_install webkit2gtk-driver xvfb xauth fonts-liberation
xvfb-run --auto-servernum npm run test:e2e -- --project=system system/webkit
