// How a page talks to in_chromium. It waits for each post, since the tests never yield.
"use strict";

function post(path, text) {
  const request = new XMLHttpRequest();
  request.open("POST", path, false);
  request.send(`${text}`);
}

function say(line) {
  post("/print", line);
}

function exitWith(status) {
  post("/exit", status);
}

function failWith(reason) {
  say(reason);
  exitWith(1);
}

addEventListener("error", (event) => failWith(event.error?.stack ?? "a script did not load"), true);
addEventListener("unhandledrejection", (event) => failWith(event.reason));
