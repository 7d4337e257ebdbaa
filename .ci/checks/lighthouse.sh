#!/usr/bin/env bash
# The product page against its Lighthouse targets. Lighthouse is installed on first use and reaches only loopback.
set -euo pipefail
npx --no tsx test/bench/tools/lighthouse.ts
