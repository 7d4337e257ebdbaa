#!/usr/bin/env bash
# Installs the package outside the checkout, from `npm pack` and from a git URL, and uses it there.
set -euo pipefail
source .ci/lib.sh
apt_install git
npm run test:e2e -- --project=system system/package
