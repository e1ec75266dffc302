// How many seeded cases a property test tries. THOROUGH=10 makes it ten times as many.

export const runs = (usual) => usual * Number(process.env.THOROUGH ?? 1);
