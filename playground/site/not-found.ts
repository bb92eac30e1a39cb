/** The 404 page's script. A mended address that is lost too comes back here, and is cut again. */
import { mendLostAddress } from "../ui/address";

const mended = mendLostAddress(location.href);
if (mended) {
  document.documentElement.hidden = true;
  location.replace(mended);
}
