#import "Track+Display.h"

@implementation Track (Display)

- (NSString *)caption {
    int seconds = (int)[self duration];
    return [NSString stringWithFormat:@"%@ (%d:%02d)", self.title, seconds / 60, seconds % 60];
}

@end
