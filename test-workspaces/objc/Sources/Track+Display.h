#import "Track.h"

@interface Track (Display)
/// The title with the playing time, as in "Overture (4:05)".
- (NSString *)caption;
@end
