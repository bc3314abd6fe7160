#import "Track.h"

@interface Track ()
@property (nonatomic, copy, readwrite) NSString *title;
@end

@implementation Track {
    NSTimeInterval _seconds;
}

+ (instancetype)trackWithTitle:(NSString *)title seconds:(NSTimeInterval)seconds {
    Track *track = [[self alloc] init];
    track.title = title;
    track->_seconds = seconds;
    return track;
}

- (NSTimeInterval)duration {
    return _seconds;
}

@end
