// Deletes the comics that this browser holds the tokens of.

import { call } from "../api.js";
import { byId } from "../dom.js";
import { forget, ownGames } from "../game/saves.js";

byId("delete").addEventListener("click", async () => {
  if (!confirm("Delete every comic played in this browser outside a class?")) return;
  for (const { id, token } of ownGames()) {
    try {
      await call("DELETE", `v1/games/${id}`, { token });
    } catch (error) {
      if (error.status !== 404) continue;
    }
    forget(id);
  }
  const isDone = ownGames().length === 0;
  byId("outcome").textContent = isDone ? "They are deleted." : "Some could not be deleted. Please try again.";
});
