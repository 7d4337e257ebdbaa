#!/usr/bin/env bash
# The chat writer against real Ollama and llama.cpp. Debian 12 has neither, so they come from conda-forge.
set -euo pipefail

if ! command -v ollama >/dev/null || ! command -v llama-server >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo 'Skipped: this needs ollama and llama-server on PATH, or micromamba to install them.'
    exit 0
  fi
  programs=$(mktemp -d)
  trap 'rm -rf "$programs"' EXIT
  # Apart, because both bring the ggml libraries.
  for package in ollama=0.24.0 llama.cpp=9222; do
    micromamba create --yes --quiet --prefix "$programs/${package%=*}" --channel conda-forge "$package=cpu*"
    PATH=$PATH:$programs/${package%=*}/bin
  done
fi
npm run --silent test:e2e -- model-servers --project system
