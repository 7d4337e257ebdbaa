#!/usr/bin/env bash
# A subscription to a real calendar server, which the test starts on loopback.
set -euo pipefail
source .ci/lib.sh

apt_install radicale
npm run --silent test:e2e -- radicale --project system
