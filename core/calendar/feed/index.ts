export { type FeedAddress, maskFeedAddress, parseFeedAddress } from './address.js';
export { type FeedRequest, type FeedResult, fetchFeed } from './fetch-feed.js';
