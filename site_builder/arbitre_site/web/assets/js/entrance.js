// Sends a visitor to the language they last read, or else to their browser's.
(() => {
  let language = navigator.language.slice(0, 2);
  try {
    language = localStorage.getItem("arbitre.language") ?? language;
  } catch {
    // With storage blocked, the browser's language stands.
  }
  location.replace(`${language === "fr" ? "fr" : "en"}/index.html`);
})();
