// A small quiz to start from, with one question of each kind. It is model-written.

export const SAMPLE = `question,answer,answer2,wrong1,wrong2,wrong3,why,topic,kind,tolerance
Which planet is nearest to the Sun?,Mercury,,Venus,Mars,Earth,"Venus is hotter, but Mercury is nearer.",Space,,
The Moon makes its own light.,False,,True,,,It reflects the light of the Sun.,Space,,
Which gas do plants take in to make their food?,carbon dioxide,CO2,,,,They give out oxygen.,Living things,,
Which of these are mammals?,Whale,Bat,Shark,Penguin,,Mammals feed their young on milk.,Living things,all,
What is 15% of 80?,12,,,,,"A tenth is 8, and half of that is 4.",Numbers,,
What is 10 divided by 3? Give one decimal or more.,3.33,,,,,The threes go on for ever.,Numbers,,0.04
`;
