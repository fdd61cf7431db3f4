"""The one place where implementations are chosen and joined. `services.Services` is the way in."""
