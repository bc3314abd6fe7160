package station;

/** One measurement, as the gateway passes it on. */
public record Reading(int sensor, int tenths) {
  /** Returns the temperature in degrees Celsius. */
  public double celsius() {
    return tenths / 10.0;
  }
}
