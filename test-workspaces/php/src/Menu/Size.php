<?php

namespace Bakery\Menu;

/** How much of a loaf is sold. */
enum Size: string
{
    case Half = 'half';
    case Whole = 'whole';

    /** The share of the full price that this size costs. */
    public function share(): float
    {
        return match ($this) {
            self::Half => 0.6,
            self::Whole => 1.0,
        };
    }
}
