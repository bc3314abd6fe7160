<?php

namespace Bakery;

/** The sign that stands before every price. */
const CURRENCY = '€';

/**
 * Writes a price as a customer reads it.
 *
 * @param int $cents the price, never negative
 * @return string such as `€3.20`
 */
function money(int $cents): string
{
    return CURRENCY . number_format($cents / 100, 2);
}
