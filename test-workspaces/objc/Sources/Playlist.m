#import "Playlist.h"

@implementation Playlist {
    NSMutableArray<Track *> *_tracks;
}

- (instancetype)init {
    if ((self = [super init])) {
        _tracks = [NSMutableArray array];
    }
    return self;
}

- (void)addTrack:(Track *)track {
    [self addTrack:track atIndex:_tracks.count];
}

- (void)addTrack:(Track *)track atIndex:(NSUInteger)index {
    [_tracks insertObject:track atIndex:index];
}

- (void)visitTracks:(void (^)(Track *track))visit {
    for (Track *track in _tracks) {
        if (track.rating != TrackRatingDisliked) {
            visit(track);
        }
    }
}

- (NSTimeInterval)duration {
    __block NSTimeInterval total = 0;
    [self visitTracks:^(Track *track) {
        total += [track duration];
    }];
    return total;
}

@end
