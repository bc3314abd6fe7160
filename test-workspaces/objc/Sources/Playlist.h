#import "Track.h"

/// Tracks in playing order.
@interface Playlist : NSObject <Playable>
/// Adds a track at the end.
- (void)addTrack:(Track *)track;
/// Adds a track before the one at an index.
- (void)addTrack:(Track *)track atIndex:(NSUInteger)index;
/// Runs a block for each track that is not disliked.
- (void)visitTracks:(void (^)(Track *track))visit;
@end
