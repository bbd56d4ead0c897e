"""Random LaTeX, with the deep nests and absurd lengths that make a layout slow."""

import random

# @ stands for a formula, and # for a length.
GRAMMAR = r"""
    x 12 W + = - ( ) | / , ' → 3.5 ___
    \alpha \sum \int \sin \lim \to \uparrow \langle \Big( \{ \\ \quad \text{ab} {}
    \hspace{#} \kern# \rule{#}{#} \Huge \tiny \displaystyle \over \above#
    {@} \frac{@}{@} \dfrac{@}{@} \binom{@}{@} \sqrt{@} \sqrt[@]{@} {@}^{@} x_{@} \sum_{@}^{@}
    \left(@\right) \left[@\right]^2 \left\{@\middle|@\right\} \left(\frac{@}{@}\right) \pmod{@}
    \overrightarrow{@} \overbrace{@}^{@} \underbrace{@}_{@} \overline{@} \widehat{@} \vec{@}
    \xrightarrow[@]{@} \overset{@}{@} \boxed{@} \cancel{@} \phantom{@} \smash{@} \mathbf{@}
    \raise#{@} \moveleft#{@} \sideset{_a}{^b}{@} \substack{@\\@} {@\choose@} {@\\@}
    \begin{cases}@&@\\@\end{cases} \begin{pmatrix}@&@\end{pmatrix} \begin{aligned}@&=@\end{aligned}
"""
ATOMS = [rule for rule in GRAMMAR.split() if "@" not in rule]
FORMS = [rule for rule in GRAMMAR.split() if "@" in rule]
LENGTHS = ["1em", "2pt", "-3mu", "1cm", "90em", "99999em", "-99999em", "1e30pt", "inf", "nan"]


def formula(seed):
    rng = random.Random(seed)
    forms = rng.sample(FORMS, rng.choice([1, 2, 5]))

    def filled(form, depth):
        deepest = rng.choice([at for at, char in enumerate(form) if char == "@"] or [0])
        parts = {"#": lambda _: rng.choice(LENGTHS), "@": lambda at: row(depth * (at == deepest))}
        return "".join(parts[c](at) if c in parts else c for at, c in enumerate(form))

    def row(depth):
        atoms = f" {filled(rng.choice(ATOMS), 0)} " * rng.choice([1, 1, 1, 1, 2])
        if not depth:
            return atoms
        return filled(rng.choice(forms), depth - 1) + atoms * rng.choice([0, 0, 1])

    latex = row(rng.choice([1, 2, 3, 4, 6, 9, 20])).replace("  ", " ")
    return latex.replace(" x ", f" {'x' * rng.choice([1, 1, 40, 200])} ", 1).strip()
