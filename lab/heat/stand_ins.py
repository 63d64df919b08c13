"""A Heat plug-in that stands in for Nova, Neutron and Cinder.

Each stand-in has the real resource's properties and attributes, so Heat checks a template as a
cloud would. Servers really run their user data (see ./machine). Security groups are not enforced.
"""
import os
import secrets
import subprocess
from pathlib import Path

from heat.engine import constraints, resource
from heat.engine.resources.openstack.cinder import volume
from heat.engine.resources.openstack.neutron import floatingip, net, port, router, security_group, subnet
from heat.engine.resources.openstack.nova import keypair, server

IMAGES = ["debian-13", "prepared"]  # Both have Java; the second also has this checkout's Swiftlet.
FLAVORS = ["m1.medium", "m1.large"]
SERVER_QUOTA = 4
MACHINES = Path(os.environ.get("LAB_MACHINES", "."))


def machine(*args):
    subprocess.run([Path(__file__).with_name("machine"), *map(str, args)], check=True)


class StandIn(resource.Resource):
    """Exists as a directory."""

    def handle_create(self):
        self.resource_id_set("lab" + secrets.token_hex(6))
        self.directory().mkdir()
        self.start()

    def start(self):
        pass

    def handle_update(self, json_snippet, tmpl_diff, prop_diff):
        pass

    def handle_delete(self):
        if self.resource_id:
            machine("remove", self.directory())

    def directory(self):
        return MACHINES / self.resource_id


class Subnet(StandIn):
    def start(self):
        machine("network", self.directory(), self.properties["gateway_ip"])


class Port(StandIn):
    def start(self):
        fixed = self.properties["fixed_ips"][0]
        (self.directory() / "place").write_text(f"{fixed['subnet']} {fixed['ip_address']}")


def place_of(port_id):
    subnet_id, address = (MACHINES / port_id / "place").read_text().split()
    return MACHINES / subnet_id, address


class FloatingIp(StandIn):
    def _resolve_attribute(self, name):
        return place_of(self.properties["port_id"])[1]


class Server(StandIn):
    def start(self):
        if len(list(MACHINES.glob("*/user-data"))) >= SERVER_QUOTA:
            raise RuntimeError(f"Quota exceeded for instances: the project may have {SERVER_QUOTA}")
        (self.directory() / "user-data").write_text(self.properties["user_data"])
        place = place_of(self.properties["networks"][0]["port"])
        machine("server", self.directory(), *place, self.properties["name"], self.properties["image"])


class Attachment(StandIn):
    def start(self):
        disks = MACHINES / self.properties["instance_uuid"] / "disks/by-id"
        disks.mkdir(parents=True, exist_ok=True)
        with open(self.directory() / "disk", "wb") as disk:
            disk.truncate(2 << 30)
        (disks / f"virtio-{self.properties['volume_id']}").symlink_to(disk.name)


def like(real, stand_in=StandIn):
    schemas = {"properties_schema": real.properties_schema, "attributes_schema": real.attributes_schema}
    return type(real.__name__, (stand_in,), schemas)


def resource_mapping():
    return {
        "OS::Nova::Server": like(server.Server, Server),
        "OS::Nova::KeyPair": like(keypair.KeyPair),
        "OS::Neutron::Net": like(net.Net),
        "OS::Neutron::Subnet": like(subnet.Subnet, Subnet),
        "OS::Neutron::Router": like(router.Router),
        "OS::Neutron::RouterInterface": like(router.RouterInterface),
        "OS::Neutron::SecurityGroup": like(security_group.SecurityGroup),
        "OS::Neutron::Port": like(port.Port, Port),
        "OS::Neutron::FloatingIP": like(floatingip.FloatingIP, FloatingIp),
        "OS::Cinder::Volume": like(volume.CinderVolume),
        "OS::Cinder::VolumeAttachment": like(volume.CinderVolumeAttachment, Attachment),
    }


def existing(kind, names=()):
    """A constraint that accepts these names, and the ids of the stand-ins."""

    class Exists(constraints.BaseCustomConstraint):
        expected_exceptions = (LookupError,)

        def validate_with_client(self, client, value):
            if value not in names and not (MACHINES / value).is_dir():
                raise LookupError(f"No {kind} matching {value}")

    return Exists


def constraint_mapping():
    by_id = ["nova.keypair", "nova.server", "neutron.subnet", "neutron.port", "neutron.router",
             "neutron.security_group", "cinder.volume"]
    return {
        "glance.image": existing("image", IMAGES),
        "nova.flavor": existing("flavor", FLAVORS),
        "neutron.network": existing("network", ["public"]),
        **{name: existing(name) for name in by_id},
    }
