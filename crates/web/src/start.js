// Starts the game in the page's <canvas id="blitgrid">.
import start from "./game.js";

// Once the game has a window it reports for itself, in the same way.
function stopped(cause) {
  document.getElementById("loading")?.remove();
  const notice = document.createElement("div");
  notice.id = "blitgrid";
  notice.role = "alert";
  notice.style = "display: grid; place-content: center; background: #000; color: #fff";
  notice.textContent = `The game did not start: ${cause}`;
  document.querySelector("canvas#blitgrid")?.replaceWith(notice);
}

try {
  await start();
  stopped("the browser's console may say why.");
} catch (error) {
  // This is how winit leaves `main` while the game goes on.
  if (!String(error).includes("Using exceptions for control flow")) {
    stopped(error);
    throw error;
  }
  document.getElementById("loading")?.remove();
}
