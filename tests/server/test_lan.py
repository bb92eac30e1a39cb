"""Which address `serve --lan` gives the phones."""

import ifaddr

from kaizhuo.server.lan import lan_addresses


def test_a_proxy_is_left_out_and_the_rooms_network_comes_first(monkeypatch):
    own = ["127.0.0.1", "198.18.0.1", "172.17.0.1", "169.254.3.4", "10.8.0.6", "192.168.1.23"]
    ips = [ifaddr.IP(ip, 24, "") for ip in [*own, ("fe80::1", 0, 2)]]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("", "", ips)])
    assert lan_addresses() == ["192.168.1.23", "10.8.0.6", "172.17.0.1"]
