"""The cards from which a player with no deck is dealt."""

# A seed must deal the same for ever, so add no card here.
CLASSIC = (
    "Lost Sock",
    "Nervous Jelly",
    "Angry Toaster",
    "Sleepy Snail",
    "Dusty Moth",
    "Rubber Duck",
    "Banana of Doom",
    "Confetti Cannon",
    "Knitting Octopus",
    "Rooster's Revenge",
    "Attack of the Parrots",
    "Grumpy Cactus",
    "Wobbly Wall",
    "Ninja Penguin",
    "Sir Teapot",
    "Tiny-Armed Rex",
    "Disco Yeti",
    "Opera Walrus",
    "Something Strange That Way Goeth",
    "Cosmic Sheep",
)
