/** A link as a picture to scan. */
import encodeQR from "qr";

/** A bitmap on white, since WeChat reads or forwards no SVG. Throws if the link is too long. */
export function qrPicture(link: string): string {
  const gif = encodeQR(link, "gif", { ecc: "low", border: 4, scale: 4 });
  return `data:image/gif;base64,${btoa(Array.from(gif, (byte) => String.fromCharCode(byte)).join(""))}`;
}
