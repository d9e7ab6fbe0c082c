// Preloaded into the add-on, so that the name `supervisor` leads to the test's proxy on loopback.
import dns from 'node:dns';

const { lookup } = dns;
dns.lookup = (name, ...rest) => lookup(name === 'supervisor' ? '127.0.0.1' : name, ...rest);
