<?php

use Bakery\Menu\Loaf;
use Bakery\Orders\Order;

require __DIR__ . '/vendor/autoload.php';

$rye = new Loaf('Rye', 420);
$order = (new Order())->add($rye)->note('Sliced, please')->add($rye->halved());

require __DIR__ . '/templates/receipt.php';
