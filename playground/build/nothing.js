// Stands for Node's `stream/web`, which xz-decompress requires and a browser has no use for.
