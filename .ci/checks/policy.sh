#!/usr/bin/env bash
# The documented policy as a real Chromium policy, removed again whatever happens.
set -euo pipefail
source .ci/lib.sh

trap 'as_root rm -f /etc/chromium/policies/managed/warmup-agent-test.json' EXIT
as_root env "PATH=$PATH" npm run --silent test:e2e -- system/policy --project system
