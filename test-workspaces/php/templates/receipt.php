<?php

use Bakery\Orders\Order;

use function Bakery\money;

/** @var Order $order */
?>
<ul>
  <?php foreach ($order->loaves as $loaf): ?>
    <li><?= htmlspecialchars($loaf->name) ?>: <?= money($loaf->price()) ?></li>
  <?php endforeach ?>
</ul>
<p>Total: <?= money($order->price()) ?></p>
