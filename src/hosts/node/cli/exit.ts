// Exit statuses. A signal gives 128 plus its number.

export const EXIT = { done: 0, negative: 1, unusable: 2, fault: 70 } as const;
