"""This computer's addresses on its networks. Finding them sends no packet."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

EVERYWHERE = "0.0.0.0"
"""The host that listens on every network."""
_VIRTUAL = re.compile(
    r"docker|^br-|^bridge|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|^lx[cd]|podman|^cni"
    r"|vpn|^u?tun|^tap|^wg|wireguard|wintun|tailscale|^zt|zerotier|^ppp|^ipsec|nordlynx|bluetooth",
    re.IGNORECASE,
)
_HOME_RANGES = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def own_addresses() -> list[str]:
    """List this computer's IPv4 addresses but loopback, the likeliest to reach a phone first."""
    return ranked(
        (adapter.nice_name, entry.ip)
        for adapter in ifaddr.get_adapters()
        for entry in adapter.ips
        if isinstance(entry.ip, str)
    )


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """Order the addresses of (adapter's name, address) pairs: a home network's first, and a VPN's last."""

    def rank(name: str, address: IPv4Address) -> tuple[bool, bool, int]:
        homes = (place for place, network in enumerate(_HOME_RANGES) if address in network)
        return address.is_link_local, bool(_VIRTUAL.search(name)), next(homes, len(_HOME_RANGES))

    found = sorted(((name, IPv4Address(text)) for name, text in adapters), key=lambda pair: rank(*pair))
    return list(dict.fromkeys(str(address) for _name, address in found if not address.is_loopback))
