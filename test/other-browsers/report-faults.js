// The first script of every page. WebKit's driver cannot say what went wrong in a page, so the page itself does.
{
  const report = (fault) => navigator.sendBeacon("/report-faults.js", fault);
  const describe = (error) => `${error}\n${error?.stack ?? ""}`;
  addEventListener("error", ({ error, message }) => {
    // Nothing was thrown. It says that a change of size will be told in the next frame, and not in this one.
    if (!error && message.startsWith("ResizeObserver loop")) return;
    report(`Page error: ${describe(error ?? message)}`);
  });
  addEventListener("unhandledrejection", ({ reason }) => report(`Page error: ${describe(reason)}`));
  addEventListener("securitypolicyviolation", ({ effectiveDirective, blockedURI }) =>
    report(`Content security policy: ${effectiveDirective} blocked ${blockedURI}`),
  );
}
