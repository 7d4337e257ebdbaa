# Helpers for .ci/run and the scripts in .ci/checks. From the project's root: source .ci/lib.sh

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo -n "$@"; fi
}

# apt_install PACKAGE...: installs those that are missing. The lists are updated at most once in a run of .ci/run.
apt_install() {
  local package missing=()
  for package in "$@"; do
    [ "$(dpkg-query --show --showformat '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
  done
  [ "${#missing[@]}" -gt 0 ] || return 0

  echo "Installing with apt: ${missing[*]}"
  if [ ! -e "${APT_UPDATED_MARK:-}" ]; then
    as_root apt-get update -qq || return
    [ -z "${APT_UPDATED_MARK:-}" ] || touch "$APT_UPDATED_MARK"
  fi
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends "${missing[@]}"
}
