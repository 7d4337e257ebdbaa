#!/usr/bin/env bash
# The stores' packages hold what they must and no more, and Firefox's sources rebuild to the same bytes.
set -euo pipefail
source .ci/lib.sh
apt_install unzip jq

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

fail() {
  echo "$*" >&2
  exit 1
}

npm run --silent zip
version=$(jq --raw-output .version package.json)
prefix=.output/warmup-agent-$version

for browser in chrome edge firefox; do
  folder=$scratch/$browser
  unzip -q "$prefix-$browser.zip" -d "$folder"
  jq --exit-status --arg version "$version" \
    '.manifest_version == 3 and .version == $version and (.description | length) <= 132 and .key == null' \
    "$folder/manifest.json" >/dev/null || fail "$browser: no manifest at the root that a store would take"

  named=$(jq --raw-output '.. | strings | select(test("^[^*]+\\.(js|css|html|json|png)$"))' "$folder/manifest.json")
  for file in $named; do
    [ -f "$folder/$file" ] || fail "$browser: the manifest names $file, which is missing"
  done
  for package in lit-html valibot webextension-polyfill wxt; do
    grep -q "^$package [0-9]" "$folder/THIRD-PARTY-NOTICES.txt" || fail "$browser: no notice for $package"
  done

  stray=$(find "$folder" -name '*.map' -o -name '*.ts' -o -name '*.test.*' -o -name '*.spec.*' -o -name '.*')
  [ -z "$stray" ] || fail "$browser: these should not be in the package: $stray"
  ! grep -rl 'sourceMappingURL=' "$folder" || fail "$browser: these files point to a source map"
done

jq --exit-status '.browser_specific_settings.gecko | .id != null and (.data_collection_permissions.required | length) > 0' \
  "$scratch/firefox/manifest.json" >/dev/null || fail 'firefox: no id, or no data-collection declaration'

# As the archive's own README says.
unzip -q "$prefix-sources.zip" -d "$scratch/sources"
(cd "$scratch/sources" && npm run --silent zip -- firefox)
cmp "$prefix-firefox.zip" "$scratch/sources/$prefix-firefox.zip" || fail 'firefox: the sources build another package'

echo 'The store packages are in order.'
