// A private server lets in whoever has opened its operator's link.

const KEPT = "signup";

/** Moves the link's secret out of the address, so that it is not passed on with it. */
export function takeSignupLink() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const secret = fragment.get(KEPT);
  if (!secret) return false;
  localStorage.setItem(KEPT, secret);
  fragment.delete(KEPT);
  history.replaceState(history.state, "", location.pathname + location.search + (fragment.size ? `#${fragment}` : ""));
  return true;
}

/** @param {string | undefined} typed A key, or the whole link. */
export const signupKey = (typed) => typed?.trim().replace(/^.*[#&]signup=(\w+).*$/, "$1") || localStorage.getItem(KEPT);

export const forgetSignupLink = () => localStorage.removeItem(KEPT);

/** @returns {Promise<boolean>} */
export async function isKeyNeeded() {
  if (localStorage.getItem(KEPT)) return false;
  try {
    return (await (await fetch("/page/server.json")).json()).private;
  } catch {
    return false; // a refused sign-up asks for it too
  }
}
