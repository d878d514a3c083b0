"""One player's side of the table, to print. Each space is the size of a card."""

from ...core.declare.extras import Page

MAT = Page(
    "A mat",
    """<style>
.mat { display: grid; grid: repeat(3, 88.9mm) / repeat(3, 63.5mm) }
.mat div { display: grid; place-content: center; padding: 4mm; font-size: 9pt }
.mat .space { border: 0.4mm dashed; border-radius: 3mm; font-size: 10pt; text-align: center }
.mat b { font-size: 17pt }
</style><div class="mat">
<div><b>A round</b>1. Draw six.<br>2. Set North and West, flip, pay.<br>
3. Set South and East, flip, pay.<br>4. Spell effects, then monster effects.<br>
5. North battles.<br>6. South battles.<br>7. The Cost Pool goes under the deck.</div>
<div class="space"><b>North</b>monsters<br>fights the other North</div>
<div><b>Discard Pool →</b>beside the mat</div>
<div class="space"><b>West</b>spells</div>
<div class="space"><b>Cost Pool</b>goes under the deck when the round ends</div>
<div class="space"><b>East</b>spells</div>
<div><b>Coffin Boggy</b>babybeebooks.com<br>Print one mat for each player.</div>
<div class="space"><b>South</b>monsters<br>fights the other South</div>
<div><b>Deck ↗</b>beside East, below the Discard Pool</div>
</div>""",
)
