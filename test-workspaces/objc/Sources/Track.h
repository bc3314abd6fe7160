#import <Foundation/Foundation.h>

NS_ASSUME_NONNULL_BEGIN

/// How much a listener likes a track.
typedef NS_ENUM(NSInteger, TrackRating) {
    TrackRatingNone,
    /// Left out when shuffling.
    TrackRatingDisliked,
    TrackRatingLoved,
};

/// Anything that takes time to play.
@protocol Playable <NSObject>
/// The playing time in seconds.
- (NSTimeInterval)duration;
@end

/// One recording.
@interface Track : NSObject <Playable>
@property (nonatomic, copy, readonly) NSString *title;
@property (nonatomic) TrackRating rating;

/**
 * Makes a track that is not rated yet.
 * @param title what players show
 * @param seconds the playing time
 */
+ (instancetype)trackWithTitle:(NSString *)title seconds:(NSTimeInterval)seconds;
@end

NS_ASSUME_NONNULL_END
