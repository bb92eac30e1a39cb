"""The addresses at which phones in the room may reach this computer."""

from ipaddress import IPv4Address, IPv4Network

import ifaddr

# A proxy in TUN mode takes an address here, and the default route with it.
_PROXY = IPv4Network("198.18.0.0/15")
_HOME_ROUTER = IPv4Network("192.168.0.0/16")


def lan_addresses() -> list[str]:
    """Likeliest first. One that ends in 1 is mostly this computer's end of a virtual network."""
    own = [IPv4Address(ip.ip) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4]
    usable = [ip for ip in own if not (ip.is_loopback or ip.is_link_local or ip in _PROXY)]
    usable.sort(key=lambda ip: (ip.packed[-1] == 1, ip not in _HOME_ROUTER, not ip.is_private))
    return [str(ip) for ip in usable]
