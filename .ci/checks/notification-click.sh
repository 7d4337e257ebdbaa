#!/usr/bin/env bash
# A real mouse on the real notification.
set -euo pipefail
source .ci/lib.sh

apt_install xvfb xauth xdotool
xvfb-run --auto-servernum --server-args="-screen 0 1400x1000x24" npm run --silent test:e2e -- notification-click --project system
