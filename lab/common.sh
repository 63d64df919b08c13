# Sourced by the scripts in bin/: installs what is missing and runs throwaway servers.
root=$(dirname "$(dirname "$(realpath "${BASH_SOURCE[0]}")")")

SWIFT_PACKAGES=(curl swift swift-proxy swift-object swift-container swift-account memcached)
KEYSTONE_PACKAGES=(python3-keystone python3-keystonemiddleware)
CEPH_PACKAGES=(curl ceph-mon ceph-osd radosgw ceph-common)

die() { echo "${0##*/}: $*" >&2; exit 1; }

# The build checks their versions. Debian 12 has neither in the version that it needs.
need_maven() {
  command -v mvn >/dev/null || die "building needs JDK 25 and Maven 3.10. Install them, and put mvn on the PATH."
}

# Exports JAVA17_HOME, for the old releases of Hadoop and Spark that the tests run.
need_java17() {
  [[ ${JAVA17_HOME:-} ]] && return
  need_packages openjdk-17-jre-headless
  command -v dpkg >/dev/null || die "set JAVA17_HOME to a Java 17."
  JAVA17_HOME=/usr/lib/jvm/java-17-openjdk-$(dpkg --print-architecture)
  export JAVA17_HOME
}

# need_packages NAME...: installs the missing Debian packages without starting their services.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    [[ ${SWIFTLET_NO_INSTALL:-} ]] && return
    die "this is not Debian. Install your system's equivalents of: $*; then rerun with SWIFTLET_NO_INSTALL=1."
  fi
  local name missing=() sudo=()
  for name; do
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$name" 2>/dev/null) == installed ]] || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  ((EUID == 0)) || sudo=(sudo)
  echo "Installing ${missing[*]}" >&2
  # Debian starts a package's daemons unless policy-rc.d forbids it.
  "${sudo[@]}" bash -es -- "${missing[@]}" >&2 <<'INSTALL' || die "could not install ${missing[*]}"
policy=/usr/sbin/policy-rc.d
if [[ ! -e $policy ]]; then
  trap 'rm -f $policy' EXIT
  printf '#!/bin/sh\nexit 101\n' >$policy
  chmod +x $policy
fi
units() { systemctl list-unit-files --state=enabled --no-legend 2>/dev/null | cut -d' ' -f1 | sort; }
before=$(units)
apt-get update -qq </dev/null
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" </dev/null >/dev/null
# Nor should they start at the next boot.
comm -13 <(echo "$before") <(units) | xargs -r systemctl disable
INSTALL
}

# Prints the first of seven free loopback ports in a row.
free_ports() {
  local base port
  for ((base = 28080; base < 29000; base += 10)); do
    for ((port = base; port < base + 7; port++)); do
      if (: <"/dev/tcp/127.0.0.1/$port") 2>/dev/null; then continue 2; fi
    done
    echo "$base"
    return
  done
  die "no free ports between 28080 and 29000"
}

# Makes $scratch, which goes away on exit together with every lab started in it.
make_scratch() {
  scratch=$(mktemp -d)
  trap remove_scratch EXIT
  trap 'exit 130' INT TERM
}

remove_scratch() {
  if [[ -d $scratch/swift ]]; then "$root/lab/swift-lab" down "$scratch/swift"; fi
  if [[ -e $scratch/ceph/.ceph-lab ]]; then "$root/lab/ceph-lab" down "$scratch/ceph"; fi
  rm -rf "$scratch"
}

# Starts Swift on the ports from $BASE, which it exports. KEYSTONE=1 adds Keystone.
start_swift() {
  BASE=$(free_ports)
  export BASE SWIFT_LAB_DIR=$scratch/swift
  "$root/lab/swift-lab" up "$SWIFT_LAB_DIR" >&2
}

start_ceph() {
  export CEPH_CONF=$scratch/ceph/ceph.conf
  "$root/lab/ceph-lab" up "$scratch/ceph" >&2
}
