format: 1
source:
  kind: imported
  name: skerry.md
  language: en
  digest: 4eb0cfb7a15398582c3bc2ac4ce5643b5d0c2258556517345a216ce0e085451c
passages:
- id: skerry-fd3a9
  kind: front
  section: Skerry
  title: Skerry
  text: Skerry
- id: setup-93126
  kind: setup
  section: Setup
  number: '1'
  title: Setup
  text: Put the harbour board in the middle of the table.
- id: setup-db7ab
  kind: setup
  section: Setup
  number: '2'
  title: Setup
  text: Each player takes three boats and five coins.
- id: setup-85dd9
  kind: setup
  section: Setup
  number: '3'
  title: Setup
  text: The player who last ate fish goes first.
- id: sailing-57eb2
  section: Sailing
  title: Sailing
  text: On your turn, move one boat up to four spaces. A boat may never end its move on a reef.
- id: market-8bc5b
  section: The market
  title: The market
  text: In a harbour you may sell fish for two coins each. A new net costs five coins.
- id: storms-aac00
  section: Storms
  title: Storms
  text: When a storm card is drawn, every boat at sea loses one lantern. Boats in a harbour are safe.
- id: lighthouses-bde8c
  section: Lighthouses
  title: Lighthouses
  text: Pay three lanterns to light a lighthouse next to your boat. A lit lighthouse cannot be put out (see Storms).
  see: [storms-aac00]
- id: winning-game-68582
  kind: victory
  section: Winning the game
  title: Winning the game
  text: >-
    The game ends when the last lighthouse is lit. The richest player wins. On a tie, the player with more nets
    wins.
- id: two-boats-share-4584c
  kind: faq
  section: FAQ
  title: Can two boats share a space?
  question: Can two boats share a space?
  text: |-
    Can two boats share a space?
    No. A boat may sail past another, but must stop on an empty space.
