format: 1
source:
  kind: imported
  name: variants.pdf
  language: en
  digest: 833b2dfcb20a01128068b7b204704fa2089ba089daa7bb464cb1585007ddcf3a
  original: 833b2dfcb20a01128068b7b204704fa2089ba089daa7bb464cb1585007ddcf3a.pdf
passages:
- id: fog-variant-94eed
  section: Fog variant
  page: 1
  title: Fog variant
  text: >-
    For a harder game, shuffle the four fog cards into the deck before you start. While a fog card is face up, each
    boat moves only two spaces on its turn.
