// The theme switch and the print button. Every page reads well without them.
{
  const root = document.documentElement;
  const KEY = "atlas-theme";
  const prefersDark = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : prefersDark.matches);

  // A browser that blocks storage still gets the switch, for one page at a time.
  const withStorage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  root.classList.replace("no-js", "js");
  const chosen = withStorage((storage) => storage.getItem(KEY));
  if (chosen) root.dataset.theme = chosen;

  addEventListener("DOMContentLoaded", () => {
    const toggle = document.getElementById("theme");
    toggle.ariaPressed = isDark();
    toggle.addEventListener("click", () => {
      root.dataset.theme = isDark() ? "light" : "dark";
      toggle.ariaPressed = isDark();
      withStorage((storage) => storage.setItem(KEY, root.dataset.theme));
    });
    document.getElementById("print")?.addEventListener("click", () => print());
  });
}
