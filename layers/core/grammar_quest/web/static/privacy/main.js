// Deletes all that was played in this browser outside a class.

import { byId } from "../dom.js";
import { deleteProgress } from "../learner.js";

byId("delete").addEventListener("click", async () => {
  if (!confirm("Delete your progress and every comic played outside a class?")) return;
  byId("outcome").textContent = await deleteProgress().then(
    () => "They are deleted.",
    () => "Some could not be deleted. Please try again.",
  );
});
