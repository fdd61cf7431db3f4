// Runs before a page's own scripts, and notes their faults. WebDriver has no way to hear of them in WebKit.

sessionStorage.faults ??= "";
{
  // Leaving a page cuts off whatever it was loading, which is no fault.
  const watching = new AbortController();
  addEventListener("beforeunload", () => watching.abort());

  const note = (type, describe) =>
    addEventListener(type, (event) => (sessionStorage.faults += `${location}: ${describe(event)}\n`), {
      capture: true,
      signal: watching.signal,
    });

  note("error", ({ message, target }) => message ?? `${target.outerHTML} did not load`);
  note("unhandledrejection", ({ reason }) => reason);
  note("securitypolicyviolation", ({ violatedDirective }) => `${violatedDirective} was breached`);
}
