#!/usr/bin/env bash
# Builds each host in examples/ and drives it through the ritual.
set -euo pipefail
npm ci --prefix examples --include=dev --ignore-scripts --no-audit --no-fund
npm run --prefix examples build
npm run test:e2e -- --project=system system/hosts
