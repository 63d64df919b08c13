# cloud-init runs this once, as root, after the lines that set its variables.
# shellcheck shell=bash disable=SC2154
set -Eeuo pipefail
umask 022
log=/var/log/swiftlet-install.log
share_port=18000
exec >>$log 2>&1
trap '{ echo "Its set-up failed:"; tail -n 5 $log; } >"$dir/failed"' ERR
as_user() { runuser -u swiftlet -- "$@"; }
cd /

# First the way in, so that a later failure can be read from outside.
id swiftlet || useradd --create-home --shell /bin/bash --password '*' swiftlet
as_user mkdir -p -m 700 ~swiftlet/.ssh "$dir" "$dir/data" "${archive%/*}"
(umask 077 && printf %s "$host_key" >/etc/ssh/ssh_host_ed25519_key)
ssh-keygen -y -f /etc/ssh/ssh_host_ed25519_key >/etc/ssh/ssh_host_ed25519_key.pub
if [[ -d /run/systemd/system ]]; then systemctl try-restart ssh || systemctl try-restart sshd; fi
as_user install -m 600 /dev/null ~swiftlet/.ssh/authorized_keys
echo "$user_key" >~swiftlet/.ssh/authorized_keys
echo "$address $(uname -n)" >>/etc/hosts

# Only Java 25 and later know this option.
if ! java -XX:+UseCompactObjectHeaders -version || ! command -v curl; then
  if command -v apt-get; then
    apt=(env DEBIAN_FRONTEND=noninteractive apt-get -y -o DPkg::Lock::Timeout=600 -o Acquire::Retries=5)
    "${apt[@]}" update
    "${apt[@]}" install --no-install-recommends curl openjdk-25-jre-headless
  else
    dnf install -y java-25-openjdk-headless tar
  fi
fi

if [[ $volume ]]; then
  # The disk's serial number is the start of the volume's id.
  until disk=$(compgen -G "/dev/disk/by-id/*${volume:0:20}*" | head -n 1); do sleep 1; done
  mkfs.ext4 -q "$disk"
  echo "$disk $dir/data ext4 defaults,nofail 0 2" >>/etc/fstab
  mount "$dir/data"
  chown swiftlet: "$dir/data"
fi

# A prepared image has Swiftlet. Otherwise the master is sent it, and serves it to the workers.
boot=/var/lib/cloud/scripts/per-boot/swiftlet
mkdir -p ${boot%/*}
echo '#!/bin/sh' >$boot
chmod +x $boot
if [[ ! -d $dist ]]; then
  if [[ $address == "$master" ]]; then
    until [[ -e $archive ]]; do sleep 1; done
    echo "runuser -u swiftlet -- setsid --fork python3 -m http.server --bind $address" \
      "--directory ${archive%/*} $share_port >/dev/null 2>&1 </dev/null" >>$boot
    $boot
  else
    until curl --silent --fail --noproxy '*' --output "$archive" "http://$master:$share_port/${archive##*/}"; do sleep 2; done
  fi
  mkdir -p "$dist"
  tar -xf "$archive" --no-same-owner -C "$dist"
  chmod -R a+rX "$dist"
  [[ $address == "$master" ]] || rm "$archive"
fi

echo "runuser -u swiftlet -- $dir/node start" >>$boot
base64 -d <<<"$node_setup" | gunzip | as_user bash -es
