#import "Playlist.h"
#import "Track+Display.h"

int main(void) {
    @autoreleasepool {
        Playlist *evening = [Playlist new];
        [evening addTrack:[Track trackWithTitle:@"Nocturne" seconds:312]];
        [evening addTrack:[Track trackWithTitle:@"Overture" seconds:245] atIndex:0];
        [evening visitTracks:^(Track *track) {
            NSLog(@"%@", [track caption]);
        }];
        NSLog(@"%.0f seconds in all", [evening duration]);
    }
    return 0;
}
