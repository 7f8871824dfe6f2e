/** Resolves to a chat's state as soon as it has this status. */
export const until = (chat, status) =>
  new Promise((resolve) => chat.subscribe((state) => state.status === status && resolve(state)))
