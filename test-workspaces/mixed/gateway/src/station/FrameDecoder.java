package station;

/** Unpacks the frames that the stations send. */
public final class FrameDecoder {
  private static final int FRAME_SIZE = 4;

  /**
   * Decodes one frame.
   *
   * @throws IllegalArgumentException if it was damaged on its way
   */
  public Reading decode(byte[] frame) {
    if (frame.length != FRAME_SIZE || checksum(frame) != frame[FRAME_SIZE - 1]) {
      throw new IllegalArgumentException("damaged frame");
    }
    return new Reading(frame[0] & 0xFF, frame[1] << 8 | (frame[2] & 0xFF));
  }

  /** Tells whether a frame reports frost. */
  public boolean isFreezing(byte[] frame) {
    return decode(frame).celsius() <= 0;
  }

  /** Sums a received frame, less its last byte. */
  private static byte checksum(byte[] frame) {
    byte sum = 0;
    for (int i = 0; i < FRAME_SIZE - 1; i++) {
      sum += frame[i];
    }
    return sum;
  }
}
