package dev.resident.bench;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws hit rate against cache size as SVG. */
final class Plot {
  private static final List<String> COLOURS =
      List.of("#777777", "#0072b2", "#e69f00", "#009e73", "#cc79a7");
  private static final int LEFT = 60;
  private static final int TOP = 40;
  private static final int WIDTH = 480;
  private static final int HEIGHT = 260;

  private final StringBuilder svg = new StringBuilder();

  /** Each policy has a rate for each power of two, from {@code firstPower} on. */
  static String of(String title, int firstPower, Map<Policy, double[]> rates) {
    Plot plot = new Plot();
    int steps = rates.get(Policy.LRU).length - 1;
    plot.add(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 740 350' font-family='sans-serif'"
            + " font-size='13'>");
    plot.add("<rect width='740' height='350' fill='white'/>");
    plot.add(
        "<text x='%d' y='24' font-weight='bold'>%s</text>",
        LEFT, title.replace("&", "&amp;").replace("<", "&lt;"));
    for (int percent = 0; percent <= 100; percent += 20) {
      plot.add("<path d='M%d %.1fh%d' stroke='#ddd'/>", LEFT, y(percent / 100.0), WIDTH);
      plot.add(
          "<text x='%d' y='%.1f' text-anchor='end'>%d%%</text>",
          LEFT - 8, y(percent / 100.0) + 4, percent);
    }
    for (int step = 0; step <= steps; step += 2) {
      plot.add(
          "<text x='%d' y='%d' text-anchor='middle'>2<tspan dy='-5'"
              + " font-size='10'>%d</tspan></text>",
          LEFT + WIDTH * step / steps, TOP + HEIGHT + 20, firstPower + step);
    }
    plot.add(
        "<text x='%d' y='%d' text-anchor='middle'>Slots</text>",
        LEFT + WIDTH / 2, TOP + HEIGHT + 42);
    rates.forEach(plot::line);
    return plot.svg + "</svg>\n";
  }

  private void line(Policy policy, double[] rates) {
    String points =
        IntStream.range(0, rates.length)
            .mapToObj(
                step ->
                    String.format(
                        Locale.ROOT,
                        "%d,%.1f",
                        LEFT + WIDTH * step / (rates.length - 1),
                        y(rates[step])))
            .collect(Collectors.joining(" "));
    String stroke =
        "stroke='%s' stroke-width='%d'"
            .formatted(COLOURS.get(policy.ordinal()), policy == Policy.LRU ? 4 : 2);
    int legend = TOP + 20 + 22 * policy.ordinal();
    add("<polyline points='%s' fill='none' %s/>", points, stroke);
    add(
        "<path d='M%d %dh20' %s/><text x='%d' y='%d'>%s</text>",
        LEFT + WIDTH + 16, legend, stroke, LEFT + WIDTH + 42, legend + 4, policy.label);
  }

  private static double y(double rate) {
    return TOP + HEIGHT * (1 - rate);
  }

  private void add(String format, Object... values) {
    svg.append(String.format(Locale.ROOT, format, values)).append('\n');
  }
}
